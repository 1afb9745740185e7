/**
 * Safari clears a site's storage after seven days of use without a visit. It spares an app on the
 * home screen, but gives that app an empty store of its own.
 */

// Only Apple's browsers have this property.
const { standalone } = navigator as { standalone?: boolean };

export const isSafariTab = standalone === false;
export const isHomeScreenApp = standalone === true;

export function SafariSteps() {
  return (
    <>
      <p>
        Safari erases a site’s data after seven days without a visit. An app on your home screen
        keeps its data, but starts empty.
      </p>
      <ol class="data-steps">
        <li>If you have played in Safari, tap Export there, in Anadrome’s Settings.</li>
        {isSafariTab && <li>Tap Share, then Add to Home Screen. On a Mac, it is Add to Dock.</li>}
        <li>In the home-screen app, tap Import and choose the exported file.</li>
      </ol>
    </>
  );
}
