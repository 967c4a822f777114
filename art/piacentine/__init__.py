"""The Piacentine pack: Spanish suits among sprigs, and two-headed courts."""
