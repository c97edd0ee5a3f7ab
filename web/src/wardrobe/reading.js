// @ts-check
/** @file How the server reads a picture: its guess at first, and then with the player's corrections. */

import { useEffect, useState } from "preact/hooks";
import { ApiError } from "../account/api.js";
import { fetchPreview } from "./api.js";
import { NO_BACKGROUND } from "./background.js";

/** @import { Preview, Reading } from "./api.js" */
/** @typedef {{ asked?: Reading, preview?: Preview, error?: ApiError, options?: Preview["options"] }} Answer */

/** @type {(preview: Preview) => Reading} */
const readingOf = ({ layout, characters, background }) => ({
  layout,
  characters,
  background: background ?? NO_BACKGROUND,
});

/** @param {Blob} png */
export function useReading(png) {
  const [asked, setAsked] = useState(/** @type {Reading} */ ({}));
  const [answer, setAnswer] = useState(/** @type {Answer} */ ({}));
  useEffect(() => {
    let isWanted = true;
    fetchPreview(png, asked).then(
      (preview) => isWanted && setAnswer({ asked, preview, options: preview.options }),
      (error) => {
        if (!(error instanceof ApiError)) throw error;
        if (isWanted) setAnswer(({ options }) => ({ asked, error, options: error.details.options ?? options }));
      },
    );
    return () => (isWanted = false);
  }, [png, asked]);

  const { preview, error, options = [] } = answer;
  const reading = { ...(preview && readingOf(preview)), ...asked };
  // What was guessed is kept, so that correcting one thing does not change another.
  const correct = (/** @type {Reading} */ changes) => setAsked({ ...reading, ...changes });
  return { reading, preview, error, options, correct, isBusy: answer.asked !== asked };
}
