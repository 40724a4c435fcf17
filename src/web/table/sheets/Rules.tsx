import type { ReactNode } from 'react';
import { Failure } from '../../../core/util/errors.ts';
import { m } from '../../widgets/messages.en.ts';
import { Pending } from '../../widgets/Screen.tsx';
import { useAnswer } from '../../widgets/use-request.ts';
import type { GuideProps } from './Guide.tsx';

const fetchGuide = () => import('./Guide.tsx').catch(() => Promise.reject(new Failure(m.notFetched)));

/** The guides are long, so they are fetched when one is first opened. If that fails, the table behind goes on. */
export function Rules(props: GuideProps): ReactNode {
  const { value: fetched, trouble } = useAnswer(fetchGuide);
  return fetched ? <fetched.Guide {...props} /> : <Pending trouble={trouble} />;
}
