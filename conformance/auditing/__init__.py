"""The trail from a source to a claim, its scenarios and its reference rule."""
