classmate_library(
    SOURCES
        enrolment.cpp enrolment.h
        roster_headings.cpp roster_headings.h
        roster_reader.cpp roster_reader.h
        school_class.cpp school_class.h
        sheet.cpp sheet.h
    USES core/progress)
