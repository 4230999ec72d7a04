# A script that writes every translatable text under SOURCE into OUTPUT, a Qt Linguist file, by means of LUPDATE.

# Built-in data has texts too. They are looked up with Text::tr() when they are read.
function(list_texts pattern)
    file(GLOB files ${SOURCE}/resources/${pattern})
    foreach(file IN LISTS files)
        file(READ ${file} json)
        foreach(key IN LISTS ARGN)
            string(JSON text ERROR_VARIABLE absent GET "${json}" ${key})
            if(NOT absent)
                string(REGEX REPLACE "([\"\\\\])" "\\\\\\1" text "${text}")
                file(APPEND ${OUTPUT}.cpp "QT_TRANSLATE_NOOP(\"calotype::Text\", \"${text}\");\n")
            endif()
        endforeach()
    endforeach()
endfunction()

file(REMOVE ${OUTPUT} ${OUTPUT}.cpp)
list_texts(film/*.json description)

set(ENV{LC_ALL} C.UTF-8) # Qt complains of any other encoding.
execute_process(
    COMMAND ${LUPDATE} -silent -I ${SOURCE} ${SOURCE}/app/window ${SOURCE}/ui ${SOURCE}/pipeline ${OUTPUT}.cpp
        -ts ${OUTPUT}
    ERROR_VARIABLE complaints COMMAND_ERROR_IS_FATAL ANY)

# In a function that returns a type such as std::size_t, lupdate 6.4 loses track of the namespace.
string(REGEX REPLACE "[^\n]*Qualifying with unknown namespace/class ::[a-z][^\n]*\n" "" complaints "${complaints}")
file(READ ${OUTPUT} texts)
string(REGEX REPLACE "<name>([A-Z])" "<name>calotype::\\1" texts "${texts}")
file(WRITE ${OUTPUT} "${texts}")

# Any other complaint means a text that would be looked up in one context and translated in another.
if(complaints)
    message(FATAL_ERROR "${complaints}")
endif()
