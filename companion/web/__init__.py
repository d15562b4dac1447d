"""The Flask API and the pages."""
