"""Single loop: the lines form one closed loop."""
