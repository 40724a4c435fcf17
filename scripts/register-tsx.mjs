// On Node 20, plain `tsx` does not reach the worker threads that `simulate` starts.
import { register } from 'tsx/esm/api';

register();
