add_executable(quartet-cli main.cpp record_commands.cpp)
target_link_libraries(quartet-cli PRIVATE quartet_catalogue quartet_cli_catalogue)
