#!/usr/bin/env bash
# Fills ENVIRONMENT/NAME/jars with the jars that POM lists, using that environment's Maven. Does nothing if they are there.
set -euo pipefail
environment=${1:?usage: $0 ENVIRONMENT NAME POM}
folder=$environment/${2:?}
pom=${3:?}

cmp -s "$pom" "$folder/fetched.xml" && exit
echo "Fetching the $2 jars into $folder" >&2
rm -rf "$folder/fetched.xml" "$folder/jars"

# A JDK from conda-forge knows nothing of the authorities that were added to the system, such as a proxy's.
trust=
for store in /etc/pki/java/cacerts /etc/ssl/certs/java/cacerts; do
    [ ! -e "$store" ] || trust=-Djavax.net.ssl.trustStore=$store
done
JAVA_HOME=$environment MAVEN_OPTS="$trust ${MAVEN_OPTS:-}" "$environment/bin/mvn" \
    --batch-mode --quiet --update-snapshots --file "$pom" \
    "-Dmaven.repo.local=$environment/repository" "-DoutputDirectory=$folder/jars" \
    org.apache.maven.plugins:maven-dependency-plugin:3.6.1:copy-dependencies >&2
cp "$pom" "$folder/fetched.xml"
