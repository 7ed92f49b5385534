# shellcheck shell=bash
# What the metastores and the HiveServer2s share.

# shellcheck source=tests/services/java.sh
source "$(dirname "${BASH_SOURCE[0]}")/java.sh"

# Fills ./classes with the logging set-up, the stand-in for buckets, and each CLASS of this folder.
prepare_classes() { # JARS [CLASS...]
    local class sources=()
    mkdir -p classes tmp
    for class in LocalBuckets "${@:2}"; do
        sources+=("$(dirname "${BASH_SOURCE[0]}")/$class.java")
    done
    javac -J-XX:TieredStopAtLevel=1 -proc:none -cp "$1/*" -d classes "${sources[@]}"
    printf 'fs.%s.impl=LocalBuckets\n' s3 s3a gs | hadoop_settings >classes/core-site.xml
    printf '%s\n' appender.err.type=Console appender.err.name=err rootLogger.level=warn \
        rootLogger.appenderRef.err.ref=err >classes/log4j2.properties
}

# Becomes a JVM that starts quickly and writes only to the working folder.
exec_server() { # JARS [JVM OPTIONS...] CLASS [ARGUMENTS...]
    # Naming the logging set-up keeps Hive from loading its own, which needs a jar that Spark leaves out.
    exec java -XX:+UseSerialGC -XX:TieredStopAtLevel=1 -XX:-UsePerfData -Dfile.encoding=UTF-8 \
        -Djava.net.preferIPv4Stack=true -Djava.io.tmpdir="$PWD/tmp" -Dderby.system.durability=test \
        -Dlog4j.configurationFile="$PWD/classes/log4j2.properties" -cp "$PWD/classes:$1/*" "${@:2}"
}

# Leaves ca.pem, and server.p12 (password "secret") with a certificate that is good for 127.0.0.1 only.
make_certificates() {
    [ ! -e server.p12 ] || return 0 # Clients go on trusting a server that is started again.
    local request=(openssl req -x509 -config /dev/null -newkey ec -pkeyopt ec_paramgen_curve:P-256 -noenc -days 2)
    "${request[@]}" -subj '/CN=Test authority' -keyout ca.key -out ca.pem \
        -addext basicConstraints=critical,CA:true -addext keyUsage=critical,keyCertSign
    "${request[@]}" -subj '/CN=Test server' -keyout server.key -out server.pem -CA ca.pem -CAkey ca.key \
        -addext subjectAltName=IP:127.0.0.1
    openssl pkcs12 -export -in server.pem -inkey server.key -passout pass:secret -out server.p12
}

# Prints the settings of a HiveServer2 that admits test/test, with TLS if LAKEHAND_SECURITY is tls.
hiveserver_settings() { # PORT METASTORE_PORT
    cat <<SETTINGS
hive.metastore.uris=thrift://127.0.0.1:$2
hive.metastore.connect.retries=240
hive.server2.thrift.bind.host=127.0.0.1
hive.server2.thrift.port=$1
hive.server2.authentication=CUSTOM
hive.server2.custom.authentication.class=TestSignIn
hive.server2.enable.doAs=false
hive.exec.scratchdir=$PWD/scratch
SETTINGS
    case ${LAKEHAND_SECURITY:-} in
    '') ;;
    tls)
        make_certificates >&2
        printf 'hive.server2.%s\n' use.SSL=true "keystore.path=$PWD/server.p12" keystore.password=secret
        ;;
    *) unknown_security ;;
    esac
}

unknown_security() {
    echo "$0: LAKEHAND_SECURITY cannot be $LAKEHAND_SECURITY" >&2
    exit 2
}
