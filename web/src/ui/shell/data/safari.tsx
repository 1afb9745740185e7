/**
 * Safari clears a site's storage after seven days of use without a visit, and so does every browser
 * on an iPhone. It spares an app on the home screen or in the Dock, but gives that an empty store.
 */

// Safari on a Mac has `standalone` only from version 17, so it is known by its name too.
const { standalone, userAgent } = navigator as { standalone?: boolean; userAgent: string };

export const isHomeScreenApp = standalone === true;
export const isSafariTab =
  standalone === false || (!standalone && /Macintosh.*Version\/.*Safari/.test(userAgent));

export function SafariSteps() {
  return (
    <>
      <p>
        Safari erases a site’s data after seven days without a visit. An app on your home screen
        keeps its data, but starts empty.
      </p>
      <ol class="numbered">
        <li>If you have played in Safari, tap Export there, in Anadrome’s Settings.</li>
        {isSafariTab && <li>Tap Share, then Add to Home Screen. On a Mac, it is Add to Dock.</li>}
        <li>In the home-screen app, tap Import and choose the exported file.</li>
      </ol>
    </>
  );
}
