classmate_library(HOT
    SOURCES
        accuracy.cpp accuracy.h
        assessment.cpp assessment.h
        coach.cpp coach.h
        comment.cpp comment.h
        grade.cpp grade.h
        hint.cpp hint.h
        key_moments.cpp key_moments.h
        learner.h
        proof.cpp proof.h
        remark.cpp remark.h
        review.cpp review.h
        searches.cpp searches.h
        short_mates.cpp short_mates.h
        threat.cpp threat.h
    USES core/engine core/solver core/tactics)
