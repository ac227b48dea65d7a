classmate_library(
    SOURCES
        backup.cpp backup.h
        backup_reader.cpp backup_reader.h
        file_layer.cpp file_layer.h
        first_format.cpp first_format.h
        identity.cpp identity.h
        restore.cpp restore.h
        zip.cpp zip.h
    USES core/library core/repertoire core/settings
    LINKS LibArchive::LibArchive)
