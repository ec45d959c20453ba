"""What is kept between launches: the save, its migrations, the settings, and export."""
