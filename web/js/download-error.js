// Says why a file of the site could not be had.

/**
 * The files' names change with their content, so after an update of the site a page that is still open
 * asks for some that are gone.
 * @param {string} what such as "the editor"
 * @param {URL | string} url
 * @param {string} retry the advice if the file is not gone
 */
export async function downloadError(what, url, retry = 'Check your connection, and try again.') {
  const response = await fetch(url, { method: 'HEAD', cache: 'no-store' }).catch(() => undefined);
  // Some hosts say "forbidden" for a file that they lack.
  const isGone = [403, 404, 410].includes(response?.status ?? 0);
  const advice = isGone ? 'Chipboard has been updated since this page was opened. Reload the page.' : retry;
  return new Error(`Could not download ${what}. ${advice}`);
}

/**
 * Gives a failed import() a message for the user.
 * @template Module
 * @param {string} what
 * @param {Promise<Module>} imported
 */
export const importPart = (what, imported) =>
  imported.catch(async (error) => {
    // The main script's name changes with that of any part, so it is gone whenever a part is.
    const mainScript = document.querySelector('#main-script')?.getAttribute('src');
    if (!mainScript) throw error; // the one-file page downloads nothing
    // Older browsers remember a failed import until the page is loaded again.
    throw await downloadError(what, mainScript, 'Check your connection, and try again or reload the page.');
  });
