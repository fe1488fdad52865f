arcade_add_directories()
