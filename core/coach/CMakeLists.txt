classmate_library(HOT
    SOURCES
        assessment.cpp assessment.h
        coach.cpp coach.h
        comment.cpp comment.h
        grade.cpp grade.h
        hint.cpp hint.h
        learner.h
        proof.cpp proof.h
        remark.cpp remark.h
        searches.cpp searches.h
        threat.cpp threat.h
    USES core/engine core/tactics)
