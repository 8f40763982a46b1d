"""The web board under load: many open pages, and more moves than Discord's boards can follow."""
