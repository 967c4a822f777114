/** Shows an error as uncaught without ending the caller. Safari has `reportError` from 15.4. */
export function report(error) {
  setTimeout(() => {
    throw error;
  });
}
