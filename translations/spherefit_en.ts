<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>Text</name>
    <message numerus="yes">
        <source>%n sphere(s), scroll for more or fewer</source>
        <translation>
            <numerusform>%n sphere, scroll for more or fewer</numerusform>
            <numerusform>%n spheres, scroll for more or fewer</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The mesh of %n part(s) is gone or renamed. The spheres are kept: re-assign them in the inspector.</source>
        <translation>
            <numerusform>The mesh of %n part is gone or renamed. The spheres are kept: re-assign them in the inspector.</numerusform>
            <numerusform>The meshes of %n parts are gone or renamed. The spheres are kept: re-assign them in the inspector.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n sphere(s): about %1</source>
        <translation>
            <numerusform>%n sphere: about %1</numerusform>
            <numerusform>%n spheres: about %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Added the clips of %n file(s).</source>
        <translation>
            <numerusform>Added the clips of %n file.</numerusform>
            <numerusform>Added the clips of %n files.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There are %n clip file(s) beside the model, such as %1.</source>
        <translation>
            <numerusform>There is %n clip file beside the model: %1.</numerusform>
            <numerusform>There are %n clip files beside the model, such as %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n capsule(s): about %1</source>
        <translation>
            <numerusform>%n capsule: about %1</numerusform>
            <numerusform>%n capsules: about %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No bullet can reach %n shape(s) first, because others hide them. Click to select.</source>
        <translation>
            <numerusform>No bullet can reach %n shape first, because others hide it. Click to select.</numerusform>
            <numerusform>No bullet can reach %n shapes first, because others hide them. Click to select.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n sphere(s)</source>
        <translation>
            <numerusform>%n sphere</numerusform>
            <numerusform>%n spheres</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n capsule(s)</source>
        <translation>
            <numerusform>%n capsule</numerusform>
            <numerusform>%n capsules</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This would replace what someone made in %n spec(s):</source>
        <translation>
            <numerusform>This would replace what someone made in %n spec:</numerusform>
            <numerusform>This would replace what someone made in %n specs:</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n model(s)</source>
        <translation>
            <numerusform>%n model</numerusform>
            <numerusform>%n models</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n box(es)</source>
        <translation>
            <numerusform>%n box</numerusform>
            <numerusform>%n boxes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n shape(s): about %1</source>
        <translation>
            <numerusform>%n shape: about %1</numerusform>
            <numerusform>%n shapes: about %1</numerusform>
        </translation>
    </message>
</context>
</TS>
