"""What a Medium move costs beside a bare view, on one web process in one run."""
