/** Runs a script's work. A failure is shown as its message, with no stack. */
export async function command(work) {
  try {
    await work(...process.argv.slice(2));
  } catch (error) {
    console.error(error.message);
    process.exitCode = 1;
  }
}
