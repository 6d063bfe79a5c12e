# Fills in the man pages. The commands come from the program's own --help, so the two cannot differ.
# Usage: cmake -DCLI=PROGRAM -DVERSION=NUMBER -P manpages.cmake

set(ENV{LC_ALL} C.UTF-8)
unset(ENV{LANGUAGE})

function(read_help result)
    execute_process(COMMAND ${CLI} ${ARGN} --help
        OUTPUT_VARIABLE help ENCODING UTF-8 COMMAND_ERROR_IS_FATAL ANY)
    set(${result} "${help}" PARENT_SCOPE)
endfunction()

function(help_to_roff result text)
    string(REPLACE "\\" "\\e" text "${text}")
    string(REPLACE "-" "\\-" text "${text}")
    string(REGEX REPLACE "\n    +" "\n\\\\&" text "${text}")
    string(REGEX REPLACE "\n(Options|Arguments):" "" text "${text}")
    string(REGEX REPLACE "\nUsage: ([^\n]+)" "\n.PP\n.B \\1" text "${text}")
    string(REGEX REPLACE "\nExample:\n  ([^\n]+)" "\n.TP\nExample:\n.EX\n\\1\n.EE" text "${text}")
    # Two spaces or more part an option from what is said about it.
    string(REGEX REPLACE "\n  ([^ \n]+( [^ \n]+)*)  +" "\n.TP\n.B \\1\n\\\\&" text "${text}")
    string(REGEX REPLACE " <([^>\n]+)>\n" " \\\\fI\\1\\\\fR\n" text "${text}")
    string(REGEX REPLACE "\n\n+" "\n" text "${text}")
    set(${result} "${text}" PARENT_SCOPE)
endfunction()

read_help(overview)
string(REGEX MATCHALL "\n  [a-z]+ " commands "${overview}")
list(TRANSFORM commands STRIP)
foreach(command IN LISTS commands)
    read_help(help ${command})
    help_to_roff(roff "${help}")
    string(APPEND COMMANDS ".SS ${command}\n${roff}")
endforeach()
string(STRIP "${COMMANDS}" COMMANDS)

foreach(page mazewright.1 mazewright-cli.1)
    configure_file(${CMAKE_CURRENT_LIST_DIR}/${page}.in ${page} @ONLY)
    file(TOUCH ${page})
endforeach()
