# Fails unless the file TEXT quotes the whole file CODE.
file(READ ${TEXT} text)
file(READ ${CODE} code)
string(FIND "${text}" "${code}" position)
if(position EQUAL -1)
    message(FATAL_ERROR "${TEXT} does not quote ${CODE} as it is now")
endif()
