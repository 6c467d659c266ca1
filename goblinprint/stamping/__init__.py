"""Fitted values written over shared blanks, without WeasyPrint."""
