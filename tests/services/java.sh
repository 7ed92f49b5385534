# shellcheck shell=bash
# What the servers of the Hadoop family share.

# Turns lines of NAME=VALUE into a configuration file.
hadoop_settings() {
    local name value
    echo '<configuration>'
    while IFS='=' read -r name value; do
        echo "<property><name>$name</name><value>$value</value></property>"
    done
    echo '</configuration>'
}

# Compiles CLASS.java from this folder into ./classes, and becomes a JVM that runs it.
exec_java() { # JARS CLASS [JVM OPTIONS...]
    mkdir -p classes tmp
    javac -J-XX:TieredStopAtLevel=1 -proc:none -cp "$1/*" -d classes "$(dirname "${BASH_SOURCE[0]}")/$2.java"
    exec java -XX:+UseSerialGC -XX:TieredStopAtLevel=1 -XX:-UsePerfData -Dfile.encoding=UTF-8 \
        -Djava.net.preferIPv4Stack=true -Djava.io.tmpdir="$PWD/tmp" "${@:3}" -cp "classes:$1/*" "$2"
}
