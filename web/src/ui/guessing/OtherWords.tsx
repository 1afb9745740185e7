/** Says that the game has other words than a player expects, so its hints may miss the answer. */
export function OtherWords({ lexicon }: { lexicon: string }) {
  return (
    <p class="other-words" role="note">
      Words from {lexicon.toUpperCase()}, as the Times’ lists did not download.
    </p>
  );
}
