# Run after Qt has been deployed. Its tool leaves behind what is not Qt: libsodium, the C++ library, and the
# libraries that Qt's plugins use. They are looked for on the PATH.

set(prefix $ENV{DESTDIR}${CMAKE_INSTALL_PREFIX})
file(GLOB programs ${prefix}/bin/*.exe)
file(GLOB_RECURSE modules ${prefix}/*.dll)
cmake_path(CONVERT "$ENV{PATH}" TO_CMAKE_PATH_LIST folders)
file(GET_RUNTIME_DEPENDENCIES EXECUTABLES ${programs} MODULES ${modules} DIRECTORIES ${prefix}/bin ${folders}
    PRE_EXCLUDE_REGEXES "^api-ms-" "^ext-ms-"
    POST_EXCLUDE_REGEXES "[/\\][Ss]ystem32[/\\]"
    RESOLVED_DEPENDENCIES_VAR libraries CONFLICTING_DEPENDENCIES_PREFIX found_twice)
file(COPY ${libraries} DESTINATION ${prefix}/bin)
