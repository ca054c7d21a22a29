quartet_library(quartet_command_line SOURCES command_line.cpp LINKS Qt6::Core)
add_subdirectory(cli)
add_subdirectory(desktop)
