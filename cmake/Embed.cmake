# Writes to OUTPUT the C++ function NAMESPACE::FUNCTION, which gives the bytes of the file INPUT in pieces.
# Strings compile far quicker than lists of numbers, and MSVC limits the length of each.

set(piece_size 4000)
file(SIZE "${INPUT}" size)
math(EXPR last "${size} - 1")
file(WRITE "${OUTPUT}" "#include <span>\n#include <string_view>\n\nnamespace ${NAMESPACE} {\n"
                       "std::span<const std::string_view> ${FUNCTION}() {\nusing namespace std::literals;\n"
                       "static constexpr std::string_view pieces[] = {\n")
foreach(offset RANGE 0 ${last} ${piece_size})
    file(READ "${INPUT}" digits OFFSET ${offset} LIMIT ${piece_size} HEX)
    string(REGEX REPLACE "(..)" "\\\\x\\1" escaped "${digits}")
    file(APPEND "${OUTPUT}" "\"${escaped}\"sv,\n")
endforeach()
file(APPEND "${OUTPUT}" "};\nreturn pieces;\n}\n}\n")
