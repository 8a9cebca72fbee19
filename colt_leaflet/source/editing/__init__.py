"""Changes an author's files as they would themselves, leaving the rest of each as it was."""
