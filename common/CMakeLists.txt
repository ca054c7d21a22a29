add_subdirectory(core)
add_subdirectory(store)
add_subdirectory(cli)
add_subdirectory(ui)
