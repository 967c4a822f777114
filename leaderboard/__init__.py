"""The daily challenge, its boards and leagues."""
