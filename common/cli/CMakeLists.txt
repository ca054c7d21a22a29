quartet_library(quartet_cli
    SOURCES
        command_line.cpp
        progress_line.cpp
        table_printer.cpp
    LINKS quartet_storage)
