import type { Side } from 'crosier/rules';
import { Bot, type LucideIcon, User, Users } from 'lucide-preact';
import type { VNode } from 'preact';
import type { GameSettings } from '../storage/played-game.js';
import { type Character, characterNamed } from './characters.js';

/** A character's face, or Crosier's own mark for a plain level. The name always stands beside it. */
export function Portrait({ character }: { character?: Character }): VNode {
  const file = character ? `portraits/${character.name.toLowerCase()}` : 'icon';
  return <img class="portrait" src={`./${file}.svg`} alt="" />;
}

function IconPortrait({ icon: Icon }: { icon: LucideIcon }): VNode {
  return (
    <span class="portrait">
      <Icon />
    </span>
  );
}

export const FriendsPortrait = (): VNode => <IconPortrait icon={Users} />;

export function PlayerPortrait({ game, side }: { game: GameSettings; side: Side }): VNode {
  if (game.opponent || side === game.side) return <IconPortrait icon={User} />;
  if (game.guest) return <IconPortrait icon={Bot} />;
  return <Portrait character={characterNamed(game.character)} />;
}

/** Marks a player as a program. */
export const BotTag = (): VNode => <span class="tag">Bot</span>;
