classmate_library(HOT
    SOURCES
        board_cues.cpp
        calculation.cpp calculation.h
        chances.cpp chances.h
        cues.h
        danger_cues.cpp
        glance_cues.cpp
        glances.cpp glances.h
        hazards.cpp hazards.h
        intuition.cpp intuition.h
        judgement.cpp judgement.h
        memory_cues.cpp
        pawn_cues.cpp
        plan_cues.cpp
        scene.h
        sight.cpp sight.h
        survey.cpp survey.h
        weights_file.cpp weights_file.h
    USES core/engine)

classmate_embed(core_human classmate::human intuitionFile resources/human/intuition.bin)
classmate_embed(core_human classmate::human judgementFile resources/human/judgement.bin)
