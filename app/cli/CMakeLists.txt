add_executable(quartet-cli main.cpp record_commands.cpp table_printer.cpp)
target_link_libraries(quartet-cli PRIVATE quartet_catalogue quartet_command_line quartet_store)
