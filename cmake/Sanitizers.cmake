if(NOT QUARTET_SANITIZERS)
    return()
endif()

add_compile_options(-fsanitize=${QUARTET_SANITIZERS} -fno-sanitize-recover=all -fno-omit-frame-pointer)
add_compile_definitions(_GLIBCXX_ASSERTIONS)
add_link_options(-fsanitize=${QUARTET_SANITIZERS})

# Optimising instrumented code is slow, and pays only for the rules and searches, which use no Qt.
set(QUARTET_QT_CODE_OPTIONS -O0)

# Instrumented programs are large, and there are dozens of them to link.
include(CheckLinkerFlag)
check_linker_flag(CXX -fuse-ld=mold QUARTET_HAS_MOLD)
if(QUARTET_HAS_MOLD)
    add_link_options(-fuse-ld=mold)
endif()
