"""Pictures that answer a touch, for the hunt and its free play."""
