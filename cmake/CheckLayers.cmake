# A script that fails if a file under SOURCE includes one from a layer after its own.

set(layers
    kernels
    pipeline/core pipeline/colour pipeline/metadata pipeline/io pipeline/selection pipeline/compute pipeline/edit
    pipeline/develop pipeline/engine pipeline/operators pipeline/sidecar pipeline/merge pipeline/export pipeline/library
    pipeline/tools
    ui/widgets ui/context ui/canvas ui/tools ui/editor ui/browser ui/export ui/preferences ui/window
    app/cli app/bench app/window)

function(find_layer path result)
    string(REGEX MATCH "^(kernels|[^/]+/[^/]+)" folder ${path})
    list(FIND layers ${folder} index)
    if(index EQUAL -1)
        message(SEND_ERROR "${path} is in none of the layers")
    endif()
    set(${result} ${index} PARENT_SCOPE)
endfunction()

list(TRANSFORM layers REPLACE "/.*" "" OUTPUT_VARIABLE tops)
list(REMOVE_DUPLICATES tops)
foreach(top IN LISTS tops)
    file(GLOB_RECURSE files RELATIVE ${SOURCE} ${SOURCE}/${top}/*.h ${SOURCE}/${top}/*.cpp)
    foreach(file IN LISTS files)
        find_layer(${file} own)
        file(STRINGS ${SOURCE}/${file} includes REGEX "^#include \"(app|kernels|pipeline|tests|ui)/")
        foreach(line IN LISTS includes)
            string(REGEX REPLACE "^#include \"([^\"]+)\".*" "\\1" included "${line}")
            find_layer(${included} used)
            if(used GREATER own)
                message(SEND_ERROR "${file} includes ${included}, which is in a later layer")
            endif()
        endforeach()
    endforeach()
endforeach()
