"""Reading and writing anyone's PDF."""
