find_program(RSVG_CONVERT_PROGRAM rsvg-convert REQUIRED)
find_program(ICOTOOL_PROGRAM icotool REQUIRED)
set(drawing ${PROJECT_SOURCE_DIR}/packaging/quartet.svg)
set(icon ${CMAKE_CURRENT_BINARY_DIR}/quartet.ico)
foreach(size 16 24 32 48 64 256)
    add_custom_command(OUTPUT icon-${size}.png DEPENDS ${drawing}
        COMMAND ${RSVG_CONVERT_PROGRAM} -w ${size} -h ${size} -o icon-${size}.png ${drawing})
    list(APPEND pictures icon-${size}.png)
endforeach()
list(TRANSFORM pictures PREPEND --raw= OUTPUT_VARIABLE icon_entries)
add_custom_command(OUTPUT ${icon} DEPENDS ${pictures}
    COMMAND ${ICOTOOL_PROGRAM} --create -o ${icon} ${icon_entries})

# Gives `program` its icon, manifest and version information.
function(quartet_describe program description)
    configure_file(program.rc.in ${program}.rc @ONLY)
    set(script ${CMAKE_CURRENT_BINARY_DIR}/${program}.rc)
    set_source_files_properties(${script} PROPERTIES
        OBJECT_DEPENDS "${icon};${CMAKE_CURRENT_SOURCE_DIR}/program.manifest")
    add_library(${program}_resources OBJECT ${script})
    target_link_libraries(${program} PRIVATE ${program}_resources)
endfunction()
quartet_describe(quartet "Quartet")
quartet_describe(quartet-cli "Quartet for the command line")

# Qt renames main() by a macro, which the precompiled headers were made without.
set_target_properties(quartet PROPERTIES DISABLE_PRECOMPILE_HEADERS ON)

# The rest ships what build-libraries has made.
if(NOT CMAKE_CROSSCOMPILING)
    return()
endif()
set(libraries ${QT6_INSTALL_PREFIX})
foreach(name Qt6Core Qt6Gui Qt6Network Qt6Sql Qt6Widgets SDL2 libgcc_s_seh-1 libstdc++-6 libwinpthread-1)
    install(FILES ${libraries}/bin/${name}.dll TYPE BIN)
endforeach()
install(FILES ${libraries}/plugins/platforms/qwindows.dll DESTINATION plugins/platforms)
install(FILES ${libraries}/plugins/sqldrivers/qsqlite.dll DESTINATION plugins/sqldrivers)
install(DIRECTORY ${libraries}/licences ${libraries}/translations DESTINATION .)
install(FILES qt.conf TYPE BIN)

add_custom_target(windows_packages
    COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/pack ${PROJECT_BINARY_DIR} ${PROJECT_VERSION} ${icon}
    DEPENDS quartet quartet-cli VERBATIM USES_TERMINAL)
