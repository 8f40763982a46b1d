"""The trained model, and Geister on arrays for it. Only this package needs numpy."""
