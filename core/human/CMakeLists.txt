classmate_library(HOT
    SOURCES
        board_cues.cpp
        calculation.cpp calculation.h
        chances.cpp chances.h
        cues.h
        danger_cues.cpp
        hazards.cpp hazards.h
        intuition.cpp intuition.h
        judgement.cpp judgement.h
        memory_cues.cpp
        scene.h
        sight.cpp sight.h
        weights_file.cpp weights_file.h
    USES core/engine)

classmate_embed(core_human classmate::human intuitionFile resources/human/intuition.bin)
classmate_embed(core_human classmate::human judgementFile resources/human/judgement.bin)
