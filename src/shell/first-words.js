// Runs as soon as the first screen is parsed, so that it is never seen in the wrong language.
stackhouseShell.offerLanguages();
