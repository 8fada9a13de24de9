#!/usr/bin/env bash
# Unpack the lexicons' dictionaries and word vectors into a folder, installing nothing.
# Needs Debian 12's apt-get and dpkg, and micromamba.
set -euo pipefail
folder=$(realpath -m "${1:?usage: fetch-sources.sh FOLDER}")
mkdir -p "$folder/debs"
cd "$folder/debs"
apt-get download wordnet-base unicode-cldr-core \
  dict-freedict-eng-{bul,fin,jpn} \
  dict-freedict-fra-{bul,deu,ell,fin,ita,jpn,lat,lit,pol,por,rus,spa,swe,tur} \
  dict-freedict-{ell,fin,pol}-{eng,fra}
for package in ./*.deb; do dpkg --extract "$package" "$folder"; done
micromamba create --yes --no-deps --prefix "$folder/models" --channel conda-forge \
  spacy-model-en_core_web_lg=3.8.0 spacy-model-fr_core_news_md=3.8.0
