classmate_library(HOT
    SOURCES
        accuracy.cpp accuracy.h
        analysis.cpp analysis.h
        assessment.cpp assessment.h
        candidates.cpp candidates.h
        charge.cpp charge.h
        coach.cpp coach.h
        comment.cpp comment.h
        contrast.cpp
        gist.cpp gist.h
        grade.cpp grade.h
        hint.cpp hint.h
        key_moments.cpp key_moments.h
        learner.h
        people.cpp people.h
        proof.cpp proof.h
        purpose.cpp purpose.h
        questions.cpp questions.h
        remark.cpp remark.h
        review.cpp review.h
        searches.cpp searches.h
        short_mates.cpp short_mates.h
        sketch.cpp sketch.h
        story.cpp story.h
        threat.cpp threat.h
        upshot.cpp upshot.h
    USES core/engine core/human core/solver core/tactics)
