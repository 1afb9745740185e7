"""The browser's data pack and the static export."""
