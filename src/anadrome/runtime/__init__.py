"""What every other package stands on: errors, folders, compiling and long jobs."""
