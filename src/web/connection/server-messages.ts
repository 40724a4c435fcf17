// A server sends a message by its code, so the page can say only those whose modules it has loaded. A game's own come with its rules.
import '../../core/game/messages.en.ts';
import '../../core/match/messages.en.ts';
import '../../core/util/messages.en.ts';
import '../../room/club.en.ts';
import '../../room/connection.en.ts';
import '../../room/messages.en.ts';
