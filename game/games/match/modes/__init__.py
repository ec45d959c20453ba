"""The other modes. Each has its rules in NAME.py, and its screen in NAME_view.py."""
